# a comment
air,host=pi,sensor_id=A1 temperature=21.50,count=3i,open=t,note="a \"b\", c=1" 1706728680000000000
cpu,host=pi,cpu=cpu0 idle=9.5e1 1706728680123
wind\ speed,site=north\,roof value=-.5 1706728680
air,sensor_id=A1 temperature=NaN,humidity=40 1706728680
air,sensor_id=A1 temperature=1 17
air,sensor_id=A1 temperature=1
air,sensor_id=A1 temperature 1706728680
